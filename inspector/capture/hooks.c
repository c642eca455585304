#include "inspector/capture/hooks.h"

#include <string.h>

static GLADapiproc real[CALL_COUNT];
static _Thread_local const Watcher *watching;
static _Thread_local GLenum held_error;

static const Watcher *watcher_of(CallId id)
{
    const Watcher *watcher = watching;
    return watcher && (!watcher->heeds || watcher->heeds[id]) ? watcher : NULL;
}

/* The watcher is off for as long as one of its calls lasts. */
static bool begin(const Watcher *watcher, const Call *call)
{
    watching = NULL;
    bool goes_on = watcher->before(watcher->context, call);
    if (!goes_on)
        watching = watcher;
    return goes_on;
}

static void end(const Watcher *watcher, const Call *call)
{
    if (watcher->after)
        watcher->after(watcher->context, call);
    watching = watcher;
}

static GLenum first_error(GLenum from_gl)
{
    GLenum held = held_error;
    held_error = from_gl != held && held ? from_gl : GL_NO_ERROR;
    return held ? held : from_gl;
}

// NOLINTBEGIN(bugprone-macro-parentheses): these build declarations
#define AS_NUMBER(type, n) (double)a##n
#define NUMBER_OF(kind, n) KIND_##kind(AS_NUMBER, 0, n)
#define AS_KEPT(type, n) (type) call->arguments[n]
#define KEPT(kind, n) KIND_##kind(AS_KEPT, , n)
#define REAL(result, name, ...)                                                                    \
    ((result(GLAD_API_PTR *)(EACH(PARAMETER, __VA_ARGS__)))real[CALL_##name])

#define DEFINE_HOOK(role, name, ...)                                                               \
    static void GLAD_API_PTR hook_##name(EACH(PARAMETER, __VA_ARGS__))                             \
    {                                                                                              \
        const Watcher *watcher = watcher_of(CALL_##name);                                          \
        if (!watcher) {                                                                            \
            REAL(void, name, __VA_ARGS__)(EACH(ARGUMENT, __VA_ARGS__));                            \
            return;                                                                                \
        }                                                                                          \
        Call call = {CALL_##name, {EACH(NUMBER_OF, __VA_ARGS__)}};                                 \
        if (!begin(watcher, &call))                                                                \
            return;                                                                                \
        REAL(void, name, __VA_ARGS__)(EACH(ARGUMENT, __VA_ARGS__));                                \
        end(watcher, &call);                                                                       \
    }

#define DEFINE_RETURNING_HOOK(kind, name, ...)                                                     \
    static TYPE(kind) GLAD_API_PTR hook_##name(EACH(PARAMETER, __VA_ARGS__))                       \
    {                                                                                              \
        const Watcher *watcher = watcher_of(CALL_##name);                                          \
        Call call = {CALL_##name, {EACH(NUMBER_OF, __VA_ARGS__)}};                                 \
        if (watcher)                                                                               \
            begin(watcher, &call);                                                                 \
        TYPE(kind) result = REAL(TYPE(kind), name, __VA_ARGS__)(EACH(ARGUMENT, __VA_ARGS__));      \
        if (call.id == CALL_GetError)                                                              \
            result = (TYPE(kind))first_error((GLenum)result);                                      \
        if (watcher)                                                                               \
            end(watcher, &call);                                                                   \
        return result;                                                                             \
    }

ES2_CALLS(DEFINE_HOOK, DEFINE_RETURNING_HOOK)
NEWER_CALLS(DEFINE_HOOK)

#define KIND_ROW(role, name, ...) {#name, #__VA_ARGS__, ROLE_##role},
#define RETURNING_KIND_ROW(kind, name, ...) KIND_ROW(OTHER, name, __VA_ARGS__)
#define HOOK_ROW(role, name, ...) (GLADapiproc) hook_##name,
#define SWAP_IN(role, name, ...) swap(&glad_gl##name, hooks[CALL_##name], &real[CALL_##name]);
#define SWAP_OUT(role, name, ...) swap(&glad_gl##name, real[CALL_##name], &(GLADapiproc){0});
#define REPEAT(role, name, ...)                                                                    \
    case CALL_##name:                                                                              \
        REAL(void, name, __VA_ARGS__)(EACH(KEPT, __VA_ARGS__));                                    \
        break;
#define NOTHING(...)
// NOLINTEND(bugprone-macro-parentheses)

const CallKind call_kinds[] = {ES2_CALLS(KIND_ROW, RETURNING_KIND_ROW) NEWER_CALLS(KIND_ROW)};
static const GLADapiproc hooks[] = {ES2_CALLS(HOOK_ROW, HOOK_ROW) NEWER_CALLS(HOOK_ROW)};

void call_repeat(const Call *call)
{
    switch (call->id) {
        ES2_CALLS(REPEAT, NOTHING)
        NEWER_CALLS(REPEAT)
    default:
        break;
    }
}

CallId call_named(const char *name)
{
    CallId alias = CALL_COUNT;
    for (CallId id = 0; id < CALL_COUNT; id++) {
        const char *known = call_kinds[id].name;
        if (*name != *known || strncmp(name, known, strlen(known)) != 0)
            continue;
        const char *suffix = name + strlen(known);
        if (!*suffix)
            return id;
        /* The rest have no aliases: glGetProgramivARB, for one, is another function. */
        if (call_kinds[id].role != ROLE_OTHER &&
            strstr(" ARB EXT OES ANGLE WEBGL ", message(" %s ", suffix).text))
            alias = id;
    }
    return alias;
}

char argument_kind(CallId id, int at)
{
    const char *kinds = call_kinds[id].kinds;
    return (size_t)at * 2 < strlen(kinds) && *kinds != '_' ? kinds[2 * at] : 0;
}

const Watcher *hooks_watch(const Watcher *watcher)
{
    const Watcher *old = watching;
    watching = watcher;
    return old;
}

static void swap(void *pointer, GLADapiproc with, GLADapiproc *old)
{
    memcpy(old, pointer, sizeof with);
    memcpy(pointer, &with, sizeof with);
}

void hooks_watch_glad(const Watcher *watcher, void (*work)(void *context), void *context)
{
    ES2_CALLS(SWAP_IN, SWAP_IN)
    watching = watcher;
    work(context);
    watching = NULL;
    held_error = GL_NO_ERROR;
    ES2_CALLS(SWAP_OUT, SWAP_OUT)
}

GLADapiproc hooks_wrap(CallId id, GLADapiproc function)
{
    if (function && function != hooks[id] && !real[id])
        real[id] = function;
    return function ? hooks[id] : NULL;
}

GLenum hooks_take_error(void)
{
    /* A lost context may answer with an error for ever. */
    PFNGLGETERRORPROC ask = (PFNGLGETERRORPROC)real[CALL_GetError];
    GLenum first = ask();
    for (int tries = 0; first && tries < 8 && ask(); tries++)
        continue;
    held_error = held_error ? held_error : first;
    return first;
}

bool hooks_drop_errors(void)
{
    GLenum held = held_error;
    bool any = hooks_take_error();
    held_error = held;
    return any;
}
