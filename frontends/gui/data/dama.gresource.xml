<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/dama/Dama">
    <file>analysis.ui</file>
    <file>book.ui</file>
    <file>choosers.ui</file>
    <file>details.ui</file>
    <file>editor.ui</file>
    <file>explorer.ui</file>
    <file>exercise.ui</file>
    <file>games.ui</file>
    <file>keys.ui</file>
    <file>new-game.ui</file>
    <file>notes.ui</file>
    <file>page.ui</file>
    <file>progress.ui</file>
    <file>review.ui</file>
    <file>rules.ui</file>
    <file>save.ui</file>
    <file>strip.ui</file>
    <file>style.css</file>
    <file>window.ui</file>
    <file alias="sounds.json">../../style/sounds.json</file>
    <file alias="themes.json">../../style/themes.json</file>
    <file alias="icons/scalable/apps/dama.svg">icons/dama.svg</file>
    <file alias="icons/scalable/actions/dama-analyse-symbolic.svg">icons/dama-analyse-symbolic.svg</file>
    <file alias="icons/scalable/actions/dama-details-symbolic.svg">icons/dama-details-symbolic.svg</file>
    <file alias="icons/scalable/actions/dama-hint-symbolic.svg">icons/dama-hint-symbolic.svg</file>
    <file alias="icons/scalable/actions/dama-lines-symbolic.svg">icons/dama-lines-symbolic.svg</file>
    <file alias="icons/scalable/actions/dama-pen-symbolic.svg">icons/dama-pen-symbolic.svg</file>
    <file alias="icons/scalable/actions/dama-sides-symbolic.svg">icons/dama-sides-symbolic.svg</file>
    <file alias="icons/scalable/actions/dama-turn-symbolic.svg">icons/dama-turn-symbolic.svg</file>
  </gresource>
</gresources>
