/* Preloaded into any GLFW program, so that the real binary is what gets timed. Prints the time of
 * each of its first BENCH_FRAMES swaps, in milliseconds since 1970, then its memory, and exits. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

void glfwSwapBuffers(void *window)
{
    static void (*swap)(void *window);
    static long frames;
    if (!swap)
        *(void **)&swap = dlsym(RTLD_NEXT, "glfwSwapBuffers");
    swap(window);

    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    printf("swap %.3f\n", (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6);
    const char *wanted = getenv("BENCH_FRAMES");
    if (wanted && ++frames < strtol(wanted, NULL, 10))
        return;

    FILE *memory = fopen("/proc/self/smaps_rollup", "r");
    for (int c; memory && (c = fgetc(memory)) != EOF;)
        putchar(c);
    fflush(stdout);
    _exit(0);
}
