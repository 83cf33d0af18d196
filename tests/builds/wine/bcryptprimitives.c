// Rust's std imports this function (library/std/src/sys/pal/windows/c.rs), and Wine 8.0 lacks its DLL.

#include <windows.h>

#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T count) {
    return RtlGenRandom(bytes, (ULONG)count);
}
