#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): glibc's own switch

#include "inspector/record/callers.h"

#ifndef __GLIBC__

Backtrace backtrace_of_call(int call)
{
    return (Backtrace){.call = call};
}

void name_callers(const Backtrace *backtraces, Capture *capture)
{
    (void)backtraces;
    (void)capture;
}

#else

#include "load/allocate.h"

#include <dlfcn.h>
#include <execinfo.h>
#include <fcntl.h>
#include <link.h>
#include <spawn.h>
#include <stb_ds.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAX_STACK_LINES = 8 };

/* One return address. Inlined functions give it several lines. */
typedef struct {
    void *address;
    const struct link_map *module; /* NULL unless its lines are still to be looked up */
    Message lines;
} Place;

Backtrace backtrace_of_call(int call)
{
    Backtrace trace = {.call = call};
    trace.count = backtrace(trace.addresses, MAX_RETURN_ADDRESSES);
    return trace;
}

static const struct link_map *module_of(const void *address)
{
    Dl_info info;
    void *module = NULL;
    return dladdr1(address, &info, &module, RTLD_DL_LINKMAP) ? module : NULL;
}

static bool is_of_the_system(const char *path)
{
    static const char *const folders[] = {"/lib/", "/lib64/", "/usr/lib", "/usr/include/"};
    for (int i = 0; i < COUNT(folders); i++)
        if (strncmp(path, folders[i], strlen(folders[i])) == 0)
            return true;
    return false;
}

static Place *find_place(Place *places, const void *address)
{
    for (int i = 0; i < arrlen(places); i++)
        if (places[i].address == address)
            return &places[i];
    return NULL;
}

/* Each address once. An stb_ds array. */
static Place *places_in(const Backtrace *backtraces)
{
    static const char something_of_ours = 0;
    const struct link_map *ours = module_of(&something_of_ours);
    Place *places = NULL;
    for (int i = 0; i < arrlen(backtraces); i++) {
        for (int depth = 0; depth < backtraces[i].count; depth++) {
            Place place = {.address = backtraces[i].addresses[depth]};
            if (find_place(places, place.address))
                continue;
            const struct link_map *module = module_of(place.address);
            if (module && module != ours && !is_of_the_system(module->l_name))
                place.module = module;
            arrput(places, place);
        }
    }
    return places;
}

/* Its output, or NULL. It gets no environment, so that the recorder is not preloaded into it. */
static FILE *start_addr2line(char *const *arguments, pid_t *child)
{
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        return NULL;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    char *const no_environment[] = {NULL};
    int failure = posix_spawnp(child, arguments[0], &actions, NULL, arguments, no_environment);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    if (!failure)
        return fdopen(ends[0], "r");
    close(ends[0]);
    return NULL;
}

/* The line reads "/folder/file.c:25", perhaps with a remark after it; or "??:0" if it is not known.
 */
static void add_line(Place *place, const char *line)
{
    const char *colon = strrchr(line, ':'), *slash = strrchr(line, '/');
    const char *name = slash ? slash + 1 : line;
    long number = colon ? strtol(colon + 1, NULL, 10) : 0;
    if (number > 0 && name < colon && !is_of_the_system(line))
        message_add(&place->lines, "%.*s:%ld\n", (int)(colon - name), name, number);
}

/* addr2line repeats each address, and then gives its lines. */
static void read_lines(FILE *output, Place *const *asked)
{
    char line[4096];
    int at = -1;
    while (fgets(line, sizeof line, output)) {
        if (strncmp(line, "0x", 2) == 0)
            at++;
        else if (at >= 0 && at < arrlen(asked))
            add_line(asked[at], line);
    }
}

static void add_argument(char ***arguments, Message text)
{
    arrput(*arguments, copy_text(text.text, strlen(text.text)));
}

/* One run answers for all the places in a module. The program itself is the module with no name. */
static void look_up(Place *places, const struct link_map *module)
{
    char **arguments = NULL;
    add_argument(&arguments, message("addr2line"));
    add_argument(&arguments, message("-aie")); /* with addresses and inlined functions, from: */
    add_argument(&arguments, module->l_name[0] ? message("%s", module->l_name)
                                               : message("/proc/%d/exe", (int)getpid()));
    Place **asked = NULL;
    for (int i = 0; i < arrlen(places); i++) {
        if (places[i].module != module)
            continue;
        /* A return address is just past its call, and may belong to the next line. */
        add_argument(&arguments, message("%zx", (size_t)places[i].address - module->l_addr - 1));
        arrput(asked, &places[i]);
        places[i].module = NULL;
    }
    arrput(arguments, NULL);

    pid_t child;
    FILE *output = start_addr2line(arguments, &child);
    if (output) {
        read_lines(output, asked);
        fclose(output);
        waitpid(child, NULL, 0);
    }
    for (int i = 0; i < arrlen(arguments); i++)
        free(arguments[i]);
    arrfree(arguments);
    arrfree(asked);
}

static char *stack_of(const Backtrace *trace, Place *places)
{
    Message all = {""};
    for (int depth = 0; depth < trace->count; depth++)
        message_add(&all, "%s", find_place(places, trace->addresses[depth])->lines.text);
    size_t length = 0;
    for (int lines = 0; lines < MAX_STACK_LINES && strchr(all.text + length, '\n'); lines++)
        length += strcspn(all.text + length, "\n") + 1;
    return length > 0 ? copy_text(all.text, length - 1) : NULL;
}

void name_callers(const Backtrace *backtraces, Capture *capture)
{
    Place *places = places_in(backtraces);
    for (int i = 0; i < arrlen(places); i++)
        if (places[i].module)
            look_up(places, places[i].module);
    for (int i = 0; i < arrlen(backtraces); i++)
        capture->calls[backtraces[i].call].stack = stack_of(&backtraces[i], places);
    arrfree(places);
}

#endif
