#include "lab/panel/items.h"

#include "load/allocate.h"

#include <stb_ds.h>
#include <stdlib.h>
#include <string.h>

void items_add_with_detail(Items *items, Item item, const char *text, const char *detail)
{
    item.text = copy_text(text, strlen(text));
    item.detail = copy_text(detail, strlen(detail));
    arrput(items->list, item);
}

void items_add(Items *items, Item item, const char *text)
{
    items_add_with_detail(items, item, text, "");
}

void items_add_section(Items *items, const char *name, const char *heading)
{
    items_add_with_detail(items, (Item){.kind = ITEM_SECTION}, heading, name);
}

void items_free(Items *items)
{
    for (int i = 0; i < arrlen(items->list); i++) {
        free(items->list[i].text);
        free(items->list[i].detail);
    }
    arrfree(items->list);
}
