#include "inspector/record/linked_gl.h"

#include "inspector/record/blendlab_inspect.h"
#include "inspector/record/follow.h"

static GLADapiproc hook_for(const char *name, GLADapiproc *known)
{
    if (!*known)
        *known = watched_gl(name, find_linked_gl(name));
    return *known;
}

/* In C, glad has taken these names for its macros. On macOS, a symbol begins with an underscore. */
#ifdef __APPLE__
#define SYMBOL_START "_gl"
#else
#define SYMBOL_START "gl"
#endif

// NOLINTBEGIN(bugprone-macro-parentheses): these build declarations
#define DEFINE(result, give, name, ...)                                                            \
    BLENDLAB_PUBLIC result linked_##name(EACH(PARAMETER, __VA_ARGS__)) __asm__(                    \
        SYMBOL_START #name);                                                                       \
    result linked_##name(EACH(PARAMETER, __VA_ARGS__))                                             \
    {                                                                                              \
        static GLADapiproc known;                                                                  \
        give((result(*)(EACH(PARAMETER, __VA_ARGS__)))hook_for("gl" #name, &known))(               \
            EACH(ARGUMENT, __VA_ARGS__));                                                          \
    }
#define EXPORT(role, name, ...) DEFINE(void, , name, __VA_ARGS__)
#define EXPORT_RETURNING(kind, name, ...) DEFINE(TYPE(kind), return, name, __VA_ARGS__)
// NOLINTEND(bugprone-macro-parentheses)

ES2_CALLS(EXPORT, EXPORT_RETURNING)
NEWER_CALLS(EXPORT)
