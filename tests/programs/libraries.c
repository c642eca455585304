#define GLAD_GLES2_IMPLEMENTATION
#include <glad/gles2.h>
