/* The report on a capture as it was drawn. The pacer's report follows the picture, and so loses its
 * findings once the fix is shown. This one keeps them, and their code. */
#pragma once

#include "lab/render/study.h"

/* Zero it before its first use. */
typedef struct {
    Report report;
    bool has_report;
    unsigned files, page; /* what the report is of, as in a Moment */
} Diagnosis;

/* NULL while it is being worked out, or if there is no capture. */
const Report *diagnosis_report(const Diagnosis *diagnosis, const Renderer *renderer);

/* Whether the controls ask for another frame than the one that was drawn. */
bool capture_is_changed(const Settings *settings);

/* Whether drawing the picture now would mean a long wait, which diagnosis_work can spread out. */
bool diagnosis_delays_picture(const Diagnosis *diagnosis, const Renderer *renderer);

/* Does a little of the work. Returns false if there was none to do. */
bool diagnosis_work(Diagnosis *diagnosis, const Renderer *renderer);
