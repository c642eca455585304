/* What a texture's own texels say about its alpha. */
#pragma once

#include "inspector/capture/capture.h"

typedef struct {
    bool is_premultiplied; /* it was uploaded so, or its colours fall just as its alpha does */
    bool is_straight;      /* some colours are brighter than their alpha */
    bool has_black_edge;   /* clear, black texels are filtered with bright ones beside them */
    float brightness;      /* of its opaque texels, if it has clear ones too; else 0 */
} TexelFacts;

TexelFacts texel_facts(const Texture *texture);
