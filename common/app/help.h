/* --help, --controls, and the list of keys that the panel shows too. */
#pragma once

typedef struct {
    const char *keys, *action;
} KeyHelp;

/* Ends with NULL keys. */
extern const KeyHelp key_help[];

void print_help(void);
void print_controls(void);
