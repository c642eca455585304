/* blendlab-inspect: captures a frame of someone's page or program, and then is blendlab-frame. */
#include "inspector/capture/capture_file.h"
#include "lab/inspect/session.h"
#include "lab/inspect/watch.h"
#include "lab/platform/platform.h"
#include "lab/system/console.h"
#include "lab/system/file.h"
#include "lab/system/system.h"

#include <stb_ds.h>
#include <stdlib.h>
#include <string.h>

/* This is asked before anything runs, so that no capture is made in vain. */
static bool may_save(const char *path, Message *error)
{
    uint64_t size = 0;
    Message folder = message("%.*s.", (int)(file_base_name(path) - path), path);
    if (system_is_folder(path) || !system_is_folder(folder.text))
        return fail(error, "--save %s: no file can be written there", printable(path).text);
    bool is_empty = system_file_size(path, &size, error) && size == 0;
    return !system_exists(path) || is_empty || is_capture_file(path) ||
           fail(error, "--save %s: that would overwrite a file which is no capture",
                printable(path).text);
}

static bool save(const char *path, const Recording *recording, Message *error)
{
    char *file = capture_encode(&recording->capture, true);
    bool saved = system_replace_file(path, (Bytes){file, arrlenu(file)}, error);
    arrfree(file);
    return saved || fail(error, "--save %s: %s", printable(path).text, error->text);
}

static Recording *get_frame(const Invocation *invocation, const Options *options, Message *error)
{
    Subject subject;
    Recording *recording = NULL;
    if (subject_find(&subject, invocation, error) &&
        (!invocation->save || may_save(invocation->save, error))) {
        Message size =
            options->size_given ? message("%dx%d", options->width, options->height) : (Message){""};
        recording = subject.kind == SUBJECT_CAPTURE
                        ? open_capture_file(invocation->target, error)
                        : watch_subject(&subject, invocation, size.text, error);
        if (!recording && subject.kind == SUBJECT_CAPTURE)
            fail(error, "%s: %s", subject.name.text, error->text);
    }
    subject_free(&subject);
    return recording;
}

static Verdict verdict_of(Recording *recording)
{
    Report report;
    inquiry_advance(&recording->as_drawn, FIXING, NULL, NULL);
    report_make(&report, &recording->as_drawn, recording->simulation.scene, 0);
    Verdict verdict = report.verdict;
    report_free(&report);
    return verdict;
}

/* Returns the exit status. The error is "" unless there is something to say. */
static int inspect(Lab *lab, Invocation *invocation, Message *error)
{
    /* The lab refuses --json by itself, so it must know of the report before it looks. */
    bool has_json = false, prints = false;
    static const char *const printing[] = {"--report",     "--probe",  "--calls",
                                           "--screenshot", "--expect", "--bench"};
    for (int i = 0; i < arrlen(invocation->lab_arguments); i++) {
        has_json |= strcmp(invocation->lab_arguments[i], "--json") == 0;
        for (int k = 0; k < COUNT(printing); k++)
            prints |= strncmp(invocation->lab_arguments[i], printing[k], strlen(printing[k])) == 0;
    }
    if (!prints && (invocation->strict || has_json || (!has_display() && !invocation->save)))
        arrput(invocation->lab_arguments, "--report");
    int status = lab_configure(lab, (int)arrlen(invocation->lab_arguments),
                               invocation->lab_arguments, error);
    if (status != EXIT_SUCCESS)
        return status;

    Recording *recording = lab->renderer.inputs.recording =
        get_frame(invocation, &lab->options, error);
    if (!recording || (invocation->save && !save(invocation->save, recording, error)))
        return EXIT_FAILURE;
    bool only_saves = !options_want_frame(&lab->options) && !has_display();
    if (!only_saves && !lab_run(lab, error))
        return EXIT_FAILURE;
    error->text[0] = '\0';
    return invocation->strict && verdict_of(recording) != VERDICT_CLEAN ? EXIT_FAILURE
                                                                        : EXIT_SUCCESS;
}

int main(int count, char **arguments)
{
    static Lab lab;
    static Invocation invocation;
    Message error = {""};
    int status = EXIT_SUCCESS;
    if (!invocation_parse(&invocation, count, (const char *const *)arguments, &error))
        status = EXIT_WRONG_CALL;
    else if (invocation.help)
        fputs(usage, stdout);
    else if (invocation.version)
        printf("blendlab-inspect %s\n", BLENDLAB_VERSION);
    else
        status = inspect(&lab, &invocation, &error);
    if (error.text[0])
        print_failure(error.text);
    invocation_free(&invocation);
    return status;
}
