#include "strength.h"

bool strength_choose(strength *chosen, const dama_setup *setup, const dama_variant *variant,
                     const char *name, const options *o, dama_error *err)
{
    const dama_level *level = dama_setup_analyst(setup, variant, name, err);
    if (!level)
        return false;

    *chosen = (strength){ *level };
    chosen->level.threads = (int)option_number(o, "threads", (uint64_t)level->threads);
    chosen->level.hash_megabytes = (int)option_number(o, "hash", (uint64_t)level->hash_megabytes);
    if (level != dama_setup_analyst(setup, variant, NULL, NULL))
        chosen->caps = (dama_limits){ .depth = level->limits.depth, .nodes = level->limits.nodes };
    return true;
}
