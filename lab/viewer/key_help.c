#include "lab/viewer/key_help.h"

static const KeyHelp key_help[] = {
    {"1-9, N", "go to a step, next step", false},
    {"a letter", "change the control that shows it", false},
    {"F, X", "select the next row, change it", true},
    {"Shift", "makes any of those go backwards", false},
    {"drag, arrows", "turn the scene", false},
    {"wheel, PgUp/Dn", "zoom", false},
    {"Space, click", "play or pause", false},
    {"I, right click", "inspect a pixel; a click pins it", false},
    {"Shift+arrows", "move the inspected pixel", false},
    {"Shift+PgUp/Dn", "scroll the panel", true},
    {"/", "freeze this state, to compare with", false},
    {"F11", "present; PgUp and PgDn then change step", true},
    {"-, =", "smaller or larger text", true},
    {"V", "next view", false},
    {"J, K", "one draw back, one on", false},
    {"R", "reset this step", false},
    {"P", "save a screenshot", false},
    {"U", "share this state", false},
    {"M, H", "show or hide the panel, this help", false},
    {"Esc", "close what is open, or quit", true},
    {0},
};

static const KeyHelp key_help_of_capture[] = {
    {"T", "show the frame with the fix, or without", false},
    {"C", "compare the fixed frame with the original", false},
    {"click, I", "explain a pixel", false},
    {"arrows", "move to the next pixel", false},
    {"PgUp, PgDn", "show the previous or the next pass", false},
    {"V", "show the next view", false},
    {"B, D, W, O", "try a change of your own", false},
    {"Shift", "makes V, B, D, W or O go backwards", false},
    {"/", "freeze this state, to compare with", false},
    {"J, K", "go one draw back, or one on", false},
    {"R", "undo all changes", false},
    {"F, X", "select the next row, change it", true},
    {"Shift+PgUp/Dn", "scroll the panel", true},
    {"-, =", "make the text smaller or larger", true},
    {"P", "save a screenshot", false},
    {"U", "share this state", true},
    {"M, H", "show or hide the panel, this help", false},
    {"Esc", "close what is open", false},
    {0},
};

const KeyHelp *key_help_for(const Settings *settings)
{
    return settings_take_capture(settings) ? key_help_of_capture : key_help;
}
