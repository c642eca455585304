/* Which frame is recorded, and where it goes. The environment says: BLENDLAB_FRAME counts from 1,
 * BLENDLAB_CAPTURE names the file, and with BLENDLAB_QUIT the program ends once that is written. */
#include "inspector/capture/capture_file.h"
#include "inspector/record/blendlab_inspect.h"
#include "inspector/record/foreign_gl.h"
#include "inspector/record/recorder.h"

#include <errno.h>
#include <stb_ds.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* After this long without a draw, that is the finding. */
enum { PATIENCE_SECONDS = 5 };

static BlendlabLoader real_load;
static Recorder recorder;
static Watcher watcher;
static long frame_number = 1, wanted_frame;
static time_t began;
static char *file; /* the latest frame, encoded */
static bool done;

static bool save(Message *error)
{
    const char *path = getenv("BLENDLAB_CAPTURE") ? getenv("BLENDLAB_CAPTURE") : "frame.blendcap";
    Message part = message("%s.part", path);
    FILE *stream = fopen(part.text, "wb");
    bool written = stream && fwrite(file, 1, arrlenu(file), stream) == arrlenu(file);
    written = stream && fclose(stream) == 0 && written;
#ifdef _WIN32 /* there, rename does not replace */
    if (written)
        remove(path);
#endif
    if (written && rename(part.text, path) == 0) {
        *error = message("saved %s; open it with blendlab-frame --capture", path);
        return true;
    }
    fail(error, "%s: %s", path, strerror(errno));
    remove(part.text);
    return false;
}

static void conclude(Message failure)
{
    done = true;
    hooks_watch(NULL);
    bool saved = !failure.text[0] && save(&failure), quit = getenv("BLENDLAB_QUIT");
    arrfree(file);
    if (!saved || !quit)
        fprintf(stderr, "blendlab: %s\n", failure.text);
    if (quit) {
        fflush(NULL);
        _Exit(saved ? EXIT_SUCCESS : EXIT_FAILURE);
    }
}

static void save_frame_that_drew_nothing(void)
{
    if (file && !done)
        conclude((Message){""});
}

static BlendlabFunction load_watched(const char *name)
{
    CallId id = strncmp(name, "gl", 2) == 0 ? call_named(name + 2) : CALL_COUNT;
    return id < CALL_COUNT ? hooks_wrap(id, real_load(name)) : real_load(name);
}

/* Earlier frames are watched too, for what they set up. */
static void watch_next_frame(void)
{
    if (done)
        return;
    if (frame_number >= wanted_frame)
        recorder_start(&recorder, (int)frame_number);
    hooks_watch(&watcher);
}

BlendlabLoader blendlab_attach(BlendlabLoader load, void (*get_size)(int *width, int *height))
{
    if (real_load)
        return load_watched;
    real_load = load;
    recorder.window_size = get_size;
    watcher = recorder_watcher(&recorder);
    const char *frame = getenv("BLENDLAB_FRAME");
    wanted_frame = frame ? strtol(frame, NULL, 10) : 0;
    began = time(NULL);
    atexit(save_frame_that_drew_nothing);

    Message error;
    load_watched("glGetError");
    hooks_take_error();
    if (!foreign_gl_load(load, &error))
        conclude(error);
    hooks_drop_errors();
    watch_next_frame();
    return load_watched;
}

void blendlab_end_frame(void)
{
    if (done || !real_load)
        return;
    hooks_watch(NULL);
    if (frame_number >= wanted_frame) {
        recorder_finish(&recorder);
        Message failure = recorder.frame.failure;
        bool chosen = wanted_frame || recorder.frame.draws || time(NULL) > began + PATIENCE_SECONDS;
        bool compressed = !getenv("BLENDLAB_QUIT"); /* tools/inspect reads it again at once */
        arrfree(file);
        file = failure.text[0] ? NULL : capture_encode(&recorder.frame.capture, compressed);
        recorder_forget(&recorder);
        if (chosen || failure.text[0]) {
            history_end(&recorder.history);
            conclude(failure);
        }
    }
    frame_number++;
    watch_next_frame();
}
