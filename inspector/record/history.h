/* What GL cannot be asked later, and so is noted in every frame up to the one that is recorded. */
#pragma once

#include "inspector/capture/hooks.h"

/* Zero it before its first use. */
typedef struct {
    GLenum *open_queries; /* an stb_ds array of those that count what is drawn */
    bool feeds_back;
    GLuint condition; /* the query of a conditional render, or 0 */
    GLenum condition_mode;
    GLuint doomed_program; /* it was deleted while in use */
} History;

/* Says whether the call is to go on to GL. */
bool history_before(History *history, const Call *call);
void history_after(History *history, const Call *call);

/* Whether those two do anything with this call. */
bool history_needs(CallId id);

/* Whether a conditional render makes GL pass over draws and clears now. */
bool history_condition_fails(const History *history);
