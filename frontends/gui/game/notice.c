#include "notice.h"

#include "controller/study.h"
#include "gui/ui.h"
#include "shared/text/i18n.h"
#include "shared/text/words.h"

#include "support/text.h"

void notice_init(notice *n, GtkBuilder *builder)
{
    *n = (notice){
        .card = ui_get(builder, "notice"),
        .icon = ui_get(builder, "notice_icon"),
        .spinner = ui_get(builder, "notice_spinner"),
        .sequels = ui_get(builder, "sequels"),
        .resume = ui_get(builder, "resume"),
        .way_back = ui_get(builder, "return"),
        .answers = ui_get(builder, "answers"),
        .title = ui_get(builder, "notice_title"),
        .detail = ui_get(builder, "notice_detail"),
    };
}

static void say(const notice *n, const char *icon, const char *title, const char *detail)
{
    gtk_widget_set_visible(n->icon, icon != NULL);
    gtk_image_set_from_icon_name(GTK_IMAGE(n->icon), icon);
    ui_set_text(n->title, ui_sentence(title).text);
    ui_set_text(n->detail, ui_sentence(detail).text);
}

static dama_text progress_of(const controller *c)
{
    const dama_game *game = controller_game(c);
    if (controller_in_variation(c))
        return text_of("%s", _("This is a variation"));
    if (dama_game_ply(game) < dama_game_length(game))
        return text_of("%s", _("This is an earlier position"));
    return words_for_draw_count(game);
}

void notice_show(const notice *n, const controller *c)
{
    const dama_game *game = controller_game(c);
    dama_result result = dama_game_outcome(game).result;
    bool over = result != DAMA_ONGOING, offered = controller_draw_is_offered(c);
    bool refused = !over && n->refusal.text[0], asking = offered && !refused;
    bool thinking = controller_is_thinking(c) && !refused && !asking;
    bool trying = controller_in_variation(c);
    bool reviewing = controller_review(c) || controller_review_progress(c) >= 0;
    bool resumable = n->resumable.text[0] && !controller_is_under_way(c) && !over && !refused &&
                     !asking && !trying && !n->hint.text[0];

    if (over)
        say(n, NULL, words_for_result(result), words_for_reason(game).text);
    else if (refused)
        say(n, "dialog-warning-symbolic", "", n->refusal.text);
    else if (asking)
        say(n, NULL, "", n->offer.text);
    else if (resumable)
        say(n, NULL, _("Unfinished game"), n->resumable.text);
    else if (n->hint.text[0] && controller_entry(c)->taps.count <= 1 && !thinking)
        say(n, "dama-hint-symbolic", text_of(_("Hint: %s"), n->hint.text).text, "");
    else
        say(n, NULL, words_for_prompt(c).text, progress_of(c).text);

    ui_set_class(n->card, "banner", (over && !trying) || asking);
    ui_set_class(n->card, "variation", trying);
    ui_set_class(n->card, "refusal", refused);
    gtk_widget_set_visible(n->sequels, over && !trying && !reviewing);
    gtk_widget_set_visible(n->resume, resumable);
    gtk_widget_set_visible(n->way_back, trying);
    gtk_widget_set_visible(n->answers, asking);
    gtk_widget_set_visible(n->spinner, thinking);
    gtk_spinner_set_spinning(GTK_SPINNER(n->spinner), thinking);
}
