/* Watching the subject: asking its recorders for frames until one is worth reporting. */
#pragma once

#include "inspector/explain/recording.h"
#include "lab/inspect/subject.h"

/* NULL on failure. `size` is as session_start takes it. */
Recording *watch_subject(const Subject *subject, const Invocation *invocation, const char *size,
                         Message *error);

/* NULL on failure. */
Recording *open_capture_file(const char *path, Message *error);
