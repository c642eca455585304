#define _XOPEN_SOURCE 700

#include "lab/system/system.h"

#include "lab/system/file.h"
#include "load/allocate.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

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

bool system_create_file(const char *path, Bytes contents, Message *error)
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

    bool done = system_create_file(draft, contents, error);
    if (done && exists)
        chmod(draft, old.st_mode & 0777);
    if (done && rename(draft, path) != 0) {
        done = fail(error, "%s", strerror(errno));
        remove(draft);
    }
    free(draft);
    return done;
}

bool system_replace_file(const char *path, Bytes contents, Message *error)
{
    char *resolved = realpath(path, NULL); /* write through a link, not over it */
    bool done = replace_by_renaming(resolved ? resolved : path, contents, error);
    free(resolved);
    return done;
}

void system_default_variable(const char *name, const char *value)
{
    setenv(name, value, 0);
}

static Bytes read_to_end(int descriptor)
{
    char *data = NULL;
    size_t size = 0, room = 0;
    for (;;) {
        if (size == room) {
            room = 2 * room + 65536;
            data = reallocate(data, room + 1, 1);
        }
        ssize_t got = read(descriptor, data + size, room - size);
        if (got > 0)
            size += (size_t)got;
        else if (got == 0 || errno != EINTR)
            break;
    }
    data[size] = '\0';
    return (Bytes){data, size};
}

bool system_isolate(void (*work)(const char *argument, FILE *output), const char *argument,
                    int seconds, Bytes *output)
{
    *output = (Bytes){0};
    int ends[2];
    if (pipe(ends) != 0)
        return false;
    fflush(NULL);
    pid_t child = fork();
    if (child == 0) {
        alarm((unsigned)seconds);
        dup2(open("/dev/null", O_WRONLY), STDERR_FILENO); /* our error is the only line */
        FILE *to_parent = fdopen(ends[1], "wb");
        work(argument, to_parent);
        _exit(fclose(to_parent) != 0);
    }
    close(ends[1]);
    *output = read_to_end(ends[0]);
    close(ends[0]);
    int status = 1;
    return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}
