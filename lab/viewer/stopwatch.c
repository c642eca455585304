#include "lab/viewer/stopwatch.h"

#include "lab/system/system.h"

void stopwatch_tick(Stopwatch *watch, Settings *settings, bool hold)
{
    double now = system_seconds();
    bool running = watch->was_playing && settings_playing(settings);
    if ((float)watch->time != settings->time)
        watch->time = settings->time;
    if (running && hold)
        return;
    if (running)
        watch->time =
            fmod(watch->time + now - watch->last_tick, control_named(settings, "time")->max);
    settings->time = (float)watch->time;
    watch->was_playing = settings_playing(settings);
    watch->last_tick = now;
}
