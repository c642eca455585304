/* Paths are UTF-8 here too: windows.manifest makes that the program's code page. */
#include "lab/system/system.h"

#include "lab/system/file.h"

#include <stdlib.h>
#include <windows.h>

const char system_separators[] = "/\\:", system_quote[] = "\"";

static bool fail_with_last_error(Message *error)
{
    FormatMessageA(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS |
                       FORMAT_MESSAGE_MAX_WIDTH_MASK,
                   NULL, GetLastError(), 0, error->text, sizeof error->text, NULL);
    return false;
}

double system_seconds(void)
{
    LARGE_INTEGER ticks, per_second;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&per_second);
    return (double)ticks.QuadPart / (double)per_second.QuadPart;
}

bool system_exists(const char *path)
{
    return GetFileAttributesA(path) != INVALID_FILE_ATTRIBUTES;
}

bool system_is_folder(const char *path)
{
    return system_exists(path) && GetFileAttributesA(path) & FILE_ATTRIBUTE_DIRECTORY;
}

Message system_path_in_any_case(const char *path)
{
    return message("%s", path); /* Windows finds it anyway */
}

static bool identify(const char *path, BY_HANDLE_FILE_INFORMATION *about)
{
    HANDLE file = CreateFileA(path, 0, FILE_SHARE_READ, NULL, OPEN_EXISTING, 0, NULL);
    return file != INVALID_HANDLE_VALUE &&
           GetFileInformationByHandle(file, about) & CloseHandle(file);
}

bool system_same_file(const char *a, const char *b)
{
    BY_HANDLE_FILE_INFORMATION first, second;
    return identify(a, &first) && identify(b, &second) &&
           first.dwVolumeSerialNumber == second.dwVolumeSerialNumber &&
           first.nFileIndexHigh == second.nFileIndexHigh &&
           first.nFileIndexLow == second.nFileIndexLow;
}

bool system_file_size(const char *path, uint64_t *size, Message *error)
{
    WIN32_FILE_ATTRIBUTE_DATA status;
    if (!GetFileAttributesExA(path, GetFileExInfoStandard, &status))
        return fail_with_last_error(error);
    *size = (uint64_t)status.nFileSizeHigh << 32 | status.nFileSizeLow;
    return !system_is_folder(path) || fail(error, "this is a folder, not a file");
}

bool system_create_file(const char *path, Bytes contents, Message *error)
{
    HANDLE file =
        CreateFileA(path, GENERIC_WRITE, 0, NULL, CREATE_NEW, FILE_ATTRIBUTE_NORMAL, NULL);
    if (file == INVALID_HANDLE_VALUE)
        return fail_with_last_error(error);
    bool written = WriteFile(file, contents.data, (DWORD)contents.size, &(DWORD){0}, NULL) ||
                   fail_with_last_error(error);
    CloseHandle(file);
    if (!written)
        DeleteFileA(path);
    return written;
}

bool system_replace_file(const char *path, Bytes contents, Message *error)
{
    Message draft = message("%s.%lu.part", path, GetCurrentProcessId());
    SetConsoleCtrlHandler(NULL, TRUE); /* Ctrl+C is ignored meanwhile */
    bool done = system_create_file(draft.text, contents, error);
    if (done && !MoveFileExA(draft.text, path, MOVEFILE_REPLACE_EXISTING)) {
        done = fail_with_last_error(error);
        DeleteFileA(draft.text);
    }
    SetConsoleCtrlHandler(NULL, FALSE);
    return done;
}

void system_default_variable(const char *name, const char *value)
{
    if (!getenv(name))
        _putenv(message("%s=%s", name, value).text);
}

void system_keep_freed_memory(void)
{
}
