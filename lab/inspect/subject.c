#define _XOPEN_SOURCE 700

#include "lab/inspect/subject.h"

#include "inspector/capture/capture_file.h"
#include "lab/system/file.h"
#include "lab/system/system.h"
#include "load/allocate.h"

#include <stb_ds.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

static void add_word(Subject *subject, const char *word)
{
    arrput(subject->command, copy_text(word, strlen(word)));
}

static bool is_plain_file(const char *path)
{
    return system_file_size(path, &(uint64_t){0}, &(Message){""});
}

static Message first_bytes(const char *path)
{
    Message start = {""};
    FILE *file = is_plain_file(path) ? fopen(path, "rb") : NULL;
    if (file) {
        start.text[fread(start.text, 1, sizeof start.text - 1, file)] = '\0';
        fclose(file);
    }
    return start;
}

static bool begins_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

bool is_capture_file(const char *path)
{
    return begins_with(first_bytes(path).text, CAPTURE_MAGIC);
}

bool is_on_path(const char *name)
{
    for (const char *folders = getenv("PATH"); folders && *folders; folders += *folders == ':') {
        int length = (int)strcspn(folders, ":");
        Message path = message("%.*s/%s", length, folders, name);
        if (is_plain_file(path.text) && access(path.text, X_OK) == 0)
            return true;
        folders += length;
    }
    return false;
}

bool find_companion(const char *name, Message *path, Message *error)
{
    Message own = message("/proc/self/exe");
#ifdef __APPLE__
    _NSGetExecutablePath(own.text, &(uint32_t){sizeof own.text});
#endif
    char *resolved = realpath(own.text, NULL);
    *path = resolved ? message("%.*s../lib/blendlab/%s", (int)(file_base_name(resolved) - resolved),
                               resolved, name)
                     : message("%s", name);
    free(resolved);
    return is_plain_file(path->text) ||
           fail(error, "%s is missing, so blendlab is not installed whole",
                printable(path->text).text);
}

/* Pages */

static bool is_named_like_page(const char *path)
{
    return file_has_extension(path, ".html") || file_has_extension(path, ".htm") ||
           file_has_extension(path, ".xhtml");
}

static bool is_address(const char *text)
{
    static const char *const schemes[] = {"http://", "https://", "file:"};
    for (int i = 0; i < COUNT(schemes); i++)
        if (strncasecmp(text, schemes[i], strlen(schemes[i])) == 0)
            return true;
    return false;
}

/* The path of a file may be followed by a query, as an address may. A folder's name may have # and
 * ? in it. */
static bool names_page_file(const char *target)
{
    for (size_t length = strlen(target); length > 0; length--) {
        if (target[length] && !strchr("?#", target[length]))
            continue;
        char *path = copy_text(target, length);
        bool found = is_named_like_page(path) && is_plain_file(path);
        free(path);
        if (found)
            return true;
    }
    return false;
}

static bool use_page(Subject *subject, const Invocation *invocation, const char *page,
                     Message *error)
{
    Message driver;
    if (invocation->own_arguments)
        return fail(error,
                    "a page takes no arguments after --; put them into its address, after a ?");
    if (!find_companion("page-driver.js", &driver, &(Message){""}))
        return fail(error, "this build cannot inspect pages, as esbuild was missing; install it "
                           "(Debian: esbuild) and build again");
    if (!is_on_path("node"))
        return fail(error, "inspecting a page needs Node.js; install it (Debian: nodejs)");
    subject->kind = SUBJECT_PAGE;
    add_word(subject, "node");
    add_word(subject, driver.text);
    add_word(subject, page);
    return true;
}

/* Programs */

/* A script that was saved without the right to run it still says what runs it. */
static bool add_interpreter(Subject *subject, const char *path)
{
    Message start = first_bytes(path);
    if (!begins_with(start.text, "#!")) {
        if (file_has_extension(path, ".py"))
            add_word(subject, "python3");
        return subject->command;
    }
    start.text[strcspn(start.text, "\r\n")] = '\0';
    for (char *word = strtok(start.text + 2, " \t"); word; word = strtok(NULL, " \t"))
        add_word(subject, word);
    return subject->command;
}

static bool use_program(Subject *subject, const Invocation *invocation, Message *error)
{
    const char *target = invocation->target;
    bool is_file = is_plain_file(target);
    if (!is_file && (strchr(target, '/') || !is_on_path(target)))
        return fail(error, "there is no file '%s'", subject->name.text);
    bool runs_itself =
        !is_file || (access(target, X_OK) == 0 && !file_has_extension(target, ".py"));
    if (!runs_itself && !add_interpreter(subject, target))
        return fail(error, "'%s' is no web page, capture or program that can be run",
                    subject->name.text);
    subject->kind = SUBJECT_PROGRAM;
    add_word(subject, is_file && !strchr(target, '/') ? message("./%s", target).text : target);
    for (int i = 0; i < arrlen(invocation->own_arguments); i++)
        add_word(subject, invocation->own_arguments[i]);
    return true;
}

bool subject_find(Subject *subject, const Invocation *invocation, Message *error)
{
    const char *target = invocation->target;
    *subject = (Subject){.kind = SUBJECT_CAPTURE, .name = printable(target)};
    if (is_capture_file(target))
        return !(invocation->frame || invocation->on_key || invocation->canvas) ||
               fail(error,
                    "a capture has only one frame, so --frame, --on-key and --canvas do not apply");
    Message index = message("%s/index.html", target);
    bool found;
    if (is_address(target) || names_page_file(target))
        found = use_page(subject, invocation, target, error);
    else if (system_is_folder(target) && !is_plain_file(index.text))
        found = fail(error, "'%s' is a folder, and has no index.html", subject->name.text);
    else if (system_is_folder(target))
        found = use_page(subject, invocation, index.text, error);
    else
        found = use_program(subject, invocation, error);
    arrput(subject->command, NULL);
    return found;
}

void subject_free(Subject *subject)
{
    for (int i = 0; i < arrlen(subject->command); i++)
        free(subject->command[i]);
    arrfree(subject->command);
}
