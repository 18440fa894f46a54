/* Marks what a shared build exports. Shared by the C and the C++ interface. */
#ifndef DENIZEN_EXPORT_H
#define DENIZEN_EXPORT_H

#if defined(_WIN32)
/* Windows needs no mark to call into a DLL, so only the library's own build has one. */
#if defined(DENIZEN_BUILDING_SHARED)
#define DENIZEN_API __declspec(dllexport)
#else
#define DENIZEN_API
#endif
#elif defined(DENIZEN_BUILDING_SHARED)
#define DENIZEN_API __attribute__((visibility("default")))
#else
#define DENIZEN_API
#endif

#endif
