/* This uses XCB, and not Xlib, where a mistaken window would end the program. It is opened only if
 * a key is wanted, so the recorder does not depend on it. */
#include "inspector/record/x11_key.h"

#include "inspector/record/real_gl.h"
#include "inspector/record/threads.h"

#include <dlfcn.h>
#include <stb_ds.h>
#include <stdlib.h>

/* From the X11 protocol. F9 has this code on every PC keyboard, whatever its layout. */
enum { KEY_PRESS = 2, EVENT_KIND_BITS = 0x7F, GRAB_ASYNC = 1, ANY_MODIFIER = 0x8000, F9_CODE = 75 };

static struct {
    void *(*connect)(const char *display, int *screen);
    unsigned (*grab_key)(void *connection, uint8_t passes_on, uint32_t window, uint16_t modifiers,
                         uint8_t key, uint8_t pointer_mode, uint8_t keyboard_mode);
    unsigned (*clear_area)(void *connection, uint8_t exposes, uint32_t window, int16_t x, int16_t y,
                           uint16_t width, uint16_t height);
    int (*flush)(void *connection);
    uint8_t *(*poll_for_event)(void *connection);
} xcb;

static uint32_t *windows; /* an stb_ds array */
static int grabbed_count;

/* NULL if there is no XCB. A connection that has failed ignores what it is asked. */
static void *connection(void)
{
    static void *opened;
    static bool was_tried;
    void *library = was_tried ? NULL : dlopen("libxcb.so.1", RTLD_LAZY);
    was_tried = true;
    if (library) {
        *(void **)&xcb.connect = real_dlsym()(library, "xcb_connect");
        *(void **)&xcb.grab_key = real_dlsym()(library, "xcb_grab_key");
        *(void **)&xcb.clear_area = real_dlsym()(library, "xcb_clear_area");
        *(void **)&xcb.flush = real_dlsym()(library, "xcb_flush");
        *(void **)&xcb.poll_for_event = real_dlsym()(library, "xcb_poll_for_event");
        opened = xcb.connect(NULL, NULL);
    }
    return opened;
}

void x11_note_window(uintptr_t window)
{
    recorder_lock();
    bool is_new = window != 0 && window <= UINT32_MAX;
    for (int i = 0; i < arrlen(windows); i++)
        is_new &= windows[i] != window;
    if (is_new)
        arrput(windows, (uint32_t)window);
    recorder_unlock();
}

bool x11_key_was_pressed(void)
{
    void *server = connection();
    if (!server)
        return false;
    for (; grabbed_count < arrlen(windows); grabbed_count++)
        xcb.grab_key(server, false, windows[grabbed_count], ANY_MODIFIER, F9_CODE, GRAB_ASYNC,
                     GRAB_ASYNC);
    xcb.flush(server);
    bool was_pressed = false;
    for (uint8_t *event = xcb.poll_for_event(server); event; event = xcb.poll_for_event(server)) {
        was_pressed |= (event[0] & EVENT_KIND_BITS) == KEY_PRESS;
        free(event);
    }
    return was_pressed;
}

void x11_ask_for_redraw(void)
{
    void *server = connection();
    if (!server)
        return;
    for (int i = 0; i < arrlen(windows); i++)
        xcb.clear_area(server, true, windows[i], 0, 0, 0, 0); /* a size of 0 means all of it */
    xcb.flush(server);
}
