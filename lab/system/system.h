/* Everything that needs more of the operating system than ISO C gives. A build has one of
 * system_posix.c and system_windows.c. */
#pragma once

#include "load/bytes.h"

#include <stdio.h>

/* What may stand between a folder and a file, and what quotes a word in the usual shell. */
extern const char system_separators[], system_quote[];

/* From some fixed moment; never runs backwards. */
double system_seconds(void);

bool system_exists(const char *path);
bool system_is_folder(const char *path);

/* The path as the disk spells it, where only the case of its letters differs; or else unchanged. */
Message system_path_in_any_case(const char *path);

/* Whether both lead to one file, by whatever names and links. */
bool system_same_file(const char *a, const char *b);

/* Fails for folders, pipes and devices. */
bool system_file_size(const char *path, uint64_t *size, Message *error);

/* Writes all of the file or leaves what was there. An interrupt waits until then. */
bool system_replace_file(const char *path, Bytes contents, Message *error);

/* Fails rather than overwrite. */
bool system_create_file(const char *path, Bytes contents, Message *error);

/* Sets an environment variable unless the user has. */
void system_default_variable(const char *name, const char *value);

/* Mesa's software renderer frees its lists of triangles after each frame. glibc would give those
 * pages back, and have to ask for them again: a third of the time of a large frame. */
void system_keep_freed_memory(void);
