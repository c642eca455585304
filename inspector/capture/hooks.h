/* Stand-ins for GL's functions, which tell a watcher of each call. They serve our own demos, whose
 * glad pointers are swapped for them, and other people's programs, which are handed them. */
#pragma once

#include "inspector/capture/gl_calls.h"
#include "load/message.h"

#include <glad/gles2.h>

/* SETS is the state of tests and blending, and SHADES what shaders read. */
typedef enum { ROLE_OTHER, ROLE_DRAWS, ROLE_CLEARS, ROLE_SETS, ROLE_RETARGETS, ROLE_SHADES } Role;

#define DECLARE_ID(role, name, ...) CALL_##name,
typedef enum { ES2_CALLS(DECLARE_ID, DECLARE_ID) NEWER_CALLS(DECLARE_ID) CALL_COUNT } CallId;

typedef struct {
    const char *name;  /* without its "gl" */
    const char *kinds; /* as gl_calls.h has them, commas included */
    Role role;
} CallKind;

extern const CallKind call_kinds[CALL_COUNT];

/* CALL_COUNT if there is none. An extension's suffix, as in DrawArraysInstancedANGLE, is ignored.
 */
CallId call_named(const char *name);

/* The letter for one argument, or 0 past the last. */
char argument_kind(CallId id, int at);

typedef struct {
    CallId id;
    double arguments[12];
} Call;

/* GL calls that it makes itself are not watched. */
typedef struct {
    void *context;
    bool (*before)(void *context, const Call *call); /* says whether the call is to go on to GL */
    void (*after)(void *context, const Call *call);  /* optional */
    const bool *heeds; /* optional: by CallId, the only calls that it is told of */
} Watcher;

/* For this thread; NULL ends it. Returns the one that it replaces. */
const Watcher *hooks_watch(const Watcher *watcher);

/* Runs the work with glad's pointers swapped for the stand-ins. */
void hooks_watch_glad(const Watcher *watcher, void (*work)(void *context), void *context);

/* The stand-in for a function, which will pass its calls on to it. */
GLADapiproc hooks_wrap(CallId id, GLADapiproc function);

/* Makes a call again, unwatched. It must be of a function that returns nothing. */
void call_repeat(const Call *call);

/* Takes GL's errors and returns the first. The program's own glGetError will still give it. */
GLenum hooks_take_error(void);

/* Forgets the errors that the watcher's own calls caused, and says if there were any. */
bool hooks_drop_errors(void);
