/* What the panel says, as a list. A window paints it, and a page makes HTML of it. */
#pragma once

#include "control.h"
#include "inspector/explain/slice.h"

typedef enum {
    ITEM_SECTION, /* begins one; the text, if any, is its heading, and the detail its name */
    ITEM_TITLE,
    ITEM_BUTTON, /* acts as its key */
    ITEM_TEXT,
    ITEM_SWATCH,   /* a colour, and text about it */
    ITEM_ROW,      /* a control; the text is its value, and the detail why it cannot act */
    ITEM_CALL,     /* a line of code */
    ITEM_LEGEND,   /* one colour of a legend */
    ITEM_KEY_HELP, /* keys, and in the detail what they do */
    ITEM_SLICE,
    ITEM_MAGNIFIER, /* the pixels around the probed one */
    ITEM_ACTION,    /* a large button, on a line with others; it acts as its key */
    ITEM_OPTION,    /* a line of a list; a click gives a control the value in the detail */
    ITEM_CODE,      /* lines for the user to copy */
    ITEM_LINK,      /* to the page of docs/ that the detail names */
} ItemKind;

typedef enum { TONE_PLAIN, TONE_DIM, TONE_FAINT, TONE_ACCENT, TONE_WARNING } Tone;
typedef enum { SIZE_SMALL, SIZE_TINY, SIZE_ROW, SIZE_BODY } TextSize;

typedef struct {
    ItemKind kind;
    Tone tone;
    TextSize size;
    bool apart;    /* there is a gap above it */
    bool indented; /* it belongs to the swatch or the magnifier above */
    bool is_on;    /* for an action or an option */
    Pixel color;
    const Pixel *pixels;
    const Slice *slice;
    const Control *control;
    const Control *sets; /* an option's control */
    float most;          /* a slider's right end, where that is not the control's own */
    int key;
    int draw; /* a click stops the frame after this draw */
    char *text, *detail;
} Item;

/* Zero it before its first use. */
typedef struct {
    Item *list; /* an stb_ds array */
} Items;

/* Both copy their texts. */
void items_add(Items *items, Item item, const char *text);
void items_add_with_detail(Items *items, Item item, const char *text, const char *detail);

void items_add_section(Items *items, const char *name, const char *heading);
void items_free(Items *items);

#define TEXT(...) ((Item){.kind = ITEM_TEXT, __VA_ARGS__})
#define SWATCH(...) ((Item){.kind = ITEM_SWATCH, .color = __VA_ARGS__})
