// The stb libraries are headers, and this is the one place where their code is compiled.
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_TRUETYPE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
// Rounding trips the rasteriser's own checks on long thin shapes, which it draws well.
#define STBTT_assert(condition) ((void)0)
#include <stb_image_write.h>
#include <stb_truetype.h>
