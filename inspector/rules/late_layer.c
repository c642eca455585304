#include "inspector/rules/late_layer.h"

#include "inspector/simulate/ties.h"

LateLayer find_late_layer(Trace *trace, bool over_solid)
{
    const Layer *nearest = NULL;
    for (int i = 0; i < trace->count && !trace_script(trace)->stands_in; i++) {
        const Layer *layer = &trace->layers[i];
        if (layer->fate == FATE_CLEARED)
            nearest = NULL;
        if (!layer_paints(layer))
            continue;
        bool is_of_kind = over_solid ? layer->covers
                                     : !layer->covers && !action_of_layer(layer)->is_cut_out &&
                                           !glms_vec4_eqv(layer->before, layer->after);
        if (nearest && i >= trace->last_cover && is_behind(trace, layer, nearest))
            return (LateLayer){.late = layer, .nearer = nearest};
        if (is_of_kind && (!nearest || layer->distance < nearest->distance))
            nearest = layer;
    }
    return (LateLayer){0};
}
