/* What goes to standard error. */
#pragma once

/* One line, after the program's name. */
void print_failure(const char *text);
