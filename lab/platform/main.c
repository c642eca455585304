/* The lab's native main(). The browser's is in web.c. */
#include "lab/platform/platform.h"
#include "lab/system/console.h"

#include <stdlib.h>

int main(int count, char **arguments)
{
    static Lab lab;
    Message error;
    int status = lab_configure(&lab, count, (const char *const *)arguments, &error);
    if (status == EXIT_SUCCESS && !lab_run(&lab, &error))
        status = EXIT_FAILURE;
    if (status != EXIT_SUCCESS)
        print_failure(error.text);
    return status;
}
