#define _XOPEN_SOURCE 700

#include "lab/system/system.h"

#include "lab/system/file.h"
#include "load/allocate.h"

#include <dirent.h>
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

const char system_separators[] = "/", system_quote[] = "'";

double system_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

bool system_exists(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0;
}

bool system_is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

Message system_path_in_any_case(const char *path)
{
    if (system_exists(path))
        return message("%s", path);
    Message found = message("%s", *path == '/' ? "/" : "./");
    for (const char *rest = path + strspn(path, "/"); *rest; rest += strspn(rest, "/")) {
        Message name = message("%.*s", (int)strcspn(rest, "/"), rest);
        rest += strcspn(rest, "/");
        bool is_exact = system_exists(message("%s%s", found.text, name.text).text);
        DIR *folder = is_exact ? NULL : opendir(found.text);
        if (folder) {
            for (struct dirent *entry = readdir(folder); entry; entry = readdir(folder))
                if (same_ignoring_case(entry->d_name, name.text))
                    name = message("%s", entry->d_name);
            closedir(folder);
        }
        message_add(&found, "%s%s", name.text, *rest ? "/" : "");
        if (!system_exists(found.text))
            return message("%s", path);
    }
    return found;
}

bool system_same_file(const char *a, const char *b)
{
    struct stat first, second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

bool system_file_size(const char *path, uint64_t *size, Message *error)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return fail(error, "%s", strerror(errno));
    if (!S_ISREG(status.st_mode))
        return fail(error, "this is %s, not a file",
                    S_ISDIR(status.st_mode) ? "a folder" : "a pipe or a device");
    *size = (uint64_t)status.st_size;
    return true;
}

static bool create_file(const char *path, Bytes contents, Message *error)
{
    signal(SIGXFSZ, SIG_IGN); /* a file size limit should fail the write, not kill us */
    FILE *file = fopen(path, "wbx");
    if (!file)
        return fail(error, "%s", strerror(errno));
    bool written = fwrite(contents.data, 1, contents.size, file) == contents.size;
    if (fclose(file) == 0 && written)
        return true;
    fail(error, "%s", strerror(errno));
    remove(path);
    return false;
}

static bool replace_by_renaming(const char *path, Bytes contents, Message *error)
{
    struct stat old;
    uint64_t size;
    bool exists = stat(path, &old) == 0;
    if (exists && !system_file_size(path, &size, error))
        return false;
    if (exists && access(path, W_OK) != 0)
        return fail(error, "%s", strerror(errno));

    int folder_length = (int)(file_base_name(path) - path);
    size_t room = (size_t)folder_length + 64;
    char *draft = allocate(room, 1);
    snprintf(draft, room, "%.*s.blendlab-%ld.part", folder_length, path, (long)getpid());

    bool done = create_file(draft, contents, error);
    if (done && exists)
        chmod(draft, old.st_mode & 0777);
    if (done && rename(draft, path) != 0) {
        done = fail(error, "%s", strerror(errno));
        remove(draft);
    }
    free(draft);
    return done;
}

static volatile sig_atomic_t held_signal;

static void hold_signal(int number)
{
    held_signal = number;
}

/* By a handler and not by blocking: a driver's threads would still take the signal. */
static bool uninterrupted(bool (*write)(const char *, Bytes, Message *), const char *path,
                          Bytes contents, Message *error)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    struct sigaction hold = {.sa_handler = hold_signal, .sa_flags = SA_RESTART},
                     old[COUNT(signals)];
    for (int i = 0; i < COUNT(signals); i++)
        sigaction(signals[i], &hold, &old[i]);
    bool done = write(path, contents, error);
    for (int i = 0; i < COUNT(signals); i++)
        sigaction(signals[i], &old[i], NULL);
    int held = held_signal;
    held_signal = 0;
    if (held)
        raise(held);
    return done;
}

bool system_create_file(const char *path, Bytes contents, Message *error)
{
    return uninterrupted(create_file, path, contents, error);
}

bool system_replace_file(const char *path, Bytes contents, Message *error)
{
    char *resolved = realpath(path, NULL); /* write through a link, not over it */
    bool done = uninterrupted(replace_by_renaming, resolved ? resolved : path, contents, error);
    free(resolved);
    return done;
}

void system_default_variable(const char *name, const char *value)
{
    setenv(name, value, 0);
}

void system_keep_freed_memory(void)
{
#ifdef __GLIBC__
    mallopt(M_TRIM_THRESHOLD, 128 << 20);
    mallopt(M_MMAP_THRESHOLD, 32 << 20); /* where it would have risen by itself */
#endif
}
