<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-draughts-pdn">
    <comment>Draughts game record</comment>
    <comment xml:lang="fr">Partie de dames</comment>
    <comment xml:lang="nl">Notatie van een dampartij</comment>
    <comment xml:lang="pt">Registro de partida de damas</comment>
    <comment xml:lang="ru">Запись шашечной партии</comment>
    <comment xml:lang="tr">Dama oyunu kaydı</comment>
    <acronym>PDN</acronym>
    <expanded-acronym>Portable Draughts Notation</expanded-acronym>
    <sub-class-of type="text/plain"/>
    <generic-icon name="text-x-generic"/>
    <glob pattern="*.pdn"/>
    <!-- A record begins like one of chess, so this tag must outrank that type's magic. -->
    <magic priority="60">
      <match type="string" value="[GameType &quot;" offset="0:512"/>
    </magic>
  </mime-type>
</mime-info>
