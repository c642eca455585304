#include "lab/import/dress.h"

/* A part that blends needs what lies behind it to be drawn already, as glTF expects. */
static void put_blended_last(const ModelParts *parts, ModelPart *ordered)
{
    int count = 0;
    for (int i = 0; i < parts->count; i++)
        if (parts->list[i].alpha_mode != ALPHA_MODE_BLEND)
            ordered[count++] = parts->list[i];
    for (int i = 0; i < parts->count; i++)
        if (parts->list[i].alpha_mode == ALPHA_MODE_BLEND)
            ordered[count++] = parts->list[i];
}

void dress_parts(const ImportedModel *model, bool user_chose_texture, ModelPart *worn)
{
    bool all_over = user_chose_texture ? model->parts.image_count == 0 : !model->has_own_look;
    put_blended_last(&model->parts, worn);
    for (int i = 0; i < model->parts.count; i++) {
        if (all_over || (user_chose_texture && worn[i].image != PART_IS_PLAIN)) {
            /* The file's alpha mode was meant for the file's image. */
            worn[i].image = PART_WEARS_DEMO_TEXTURE;
            worn[i].alpha_mode = ALPHA_MODE_BLEND;
            worn[i].cutoff = 0;
        }
    }
}

Image only_image(const ModelParts *parts)
{
    ModelPart look = {.alpha_mode = ALPHA_MODE_OPAQUE};
    for (int i = 0; i < parts->count; i++)
        if (parts->list[i].image == 0 && look.alpha_mode == ALPHA_MODE_OPAQUE)
            look = parts->list[i];

    Image image = image_copy(&parts->images[0]);
    if (look.alpha_mode != ALPHA_MODE_BLEND)
        for (int i = 0; i < image.width * image.height; i++)
            image.pixels[i].a = (float)image.pixels[i].a >= 255 * look.cutoff ? 255 : 0;
    return image;
}
