/* A Windows program calls a DLL through a table of pointers, which we can simply rewrite. */
#include <windows.h>

#include "inspector/record/follow.h"
#include "inspector/record/linked_gl.h"

#include <string.h>

static void watch_import(GLADapiproc *pointer, const char *name)
{
    GLADapiproc stand_in = watched_gl(name, *pointer);
    DWORD protection;
    if (stand_in == *pointer ||
        !VirtualProtect(pointer, sizeof *pointer, PAGE_EXECUTE_READWRITE, &protection))
        return;
    *pointer = stand_in;
    VirtualProtect(pointer, sizeof *pointer, protection, &protection);
}

static void watch_library(char *base, const IMAGE_IMPORT_DESCRIPTOR *library)
{
    const IMAGE_THUNK_DATA *names = (void *)(base + library->OriginalFirstThunk);
    GLADapiproc *pointers = (void *)(base + library->FirstThunk);
    for (int i = 0; names[i].u1.AddressOfData; i++) {
        if (IMAGE_SNAP_BY_ORDINAL(names[i].u1.Ordinal))
            continue;
        const IMAGE_IMPORT_BY_NAME *import = (void *)(base + names[i].u1.AddressOfData);
        watch_import(&pointers[i], (const char *)import->Name);
    }
}

void watch_imported_gl(void)
{
    char *base = (char *)GetModuleHandleA(NULL);
    const IMAGE_NT_HEADERS *headers = (void *)(base + ((IMAGE_DOS_HEADER *)base)->e_lfanew);
    DWORD imports =
        headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IMPORT].VirtualAddress;
    for (const IMAGE_IMPORT_DESCRIPTOR *library = (void *)(base + imports); library->Name;
         library++)
        if (_stricmp(base + library->Name, "opengl32.dll") == 0 && library->OriginalFirstThunk)
            watch_library(base, library);
}
