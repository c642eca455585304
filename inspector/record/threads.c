#define _XOPEN_SOURCE 700

#include "inspector/record/threads.h"

#ifdef _WIN32

#include <windows.h>

static SRWLOCK lock = SRWLOCK_INIT;

void recorder_lock(void)
{
    AcquireSRWLockExclusive(&lock);
}

void recorder_unlock(void)
{
    ReleaseSRWLockExclusive(&lock);
}

void start_ticking(void (*tick)(void))
{
    (void)tick;
}

double clock_seconds(void)
{
    return (double)GetTickCount64() / 1000;
}

#else

#include <pthread.h>
#include <signal.h>
#include <time.h>

enum { TICK_NANOSECONDS = 40 * 1000 * 1000 };

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static void (*on_tick)(void);

void recorder_lock(void)
{
    pthread_mutex_lock(&lock);
}

void recorder_unlock(void)
{
    pthread_mutex_unlock(&lock);
}

static void *tick_for_ever(void *unused)
{
    for (;;) {
        nanosleep(&(struct timespec){.tv_nsec = TICK_NANOSECONDS}, NULL);
        recorder_lock();
        on_tick();
        recorder_unlock();
    }
    return unused;
}

void start_ticking(void (*tick)(void))
{
    /* The new thread blocks every signal, as the program expects them on its own threads. */
    sigset_t all, own;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &own);
    on_tick = tick;
    pthread_t thread;
    if (pthread_create(&thread, NULL, tick_for_ever, NULL) == 0)
        pthread_detach(thread);
    pthread_sigmask(SIG_SETMASK, &own, NULL);
}

double clock_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

#endif
