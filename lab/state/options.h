/* The command line. In a browser, the page turns its URL parameters into one. */
#pragma once

#include "lab/state/settings.h"

enum { EXIT_WRONG_CALL = 2, DEFAULT_WIDTH = 800, DEFAULT_HEIGHT = 600, MAX_PICTURE_SIDE = 8192 };

typedef enum { API_AUTO, API_ES, API_GL } ApiChoice;

/* What is not a control. Its texts point into argv. */
typedef struct {
    const char *program;
    int width, height;
    bool annotate, size_given, syntax_given;
    unsigned api;
    const char *shaders, *screenshot;
    bool probe;
    int probe_x, probe_y;
    int bench;
    bool calls, report, controls, help, version, json;
    const char *compare, *expect;
    int frames;
    float turn;
} Options;

/* Fills in the options and sets the controls. An error is always the caller's mistake. */
bool options_parse(Options *options, Settings *settings, int count, const char *const *arguments,
                   Message *error);

bool options_know(const Settings *settings, const char *name);

/* Whether any option asks for a frame to be drawn and described, with no window. */
bool options_want_frame(const Options *options);

bool options_allow_api(const Options *options, GlApi api);
