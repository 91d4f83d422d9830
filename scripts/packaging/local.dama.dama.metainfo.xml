<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- The form needs a domain. The project has none, and nobody can own this one. -->
  <id>local.dama.dama</id>
  <name>Dama</name>
  <summary>Play Turkish, International and other draughts</summary>
  <!-- Model-translated, here and below. -->
  <summary xml:lang="fr">Jouez aux dames internationales, turques et autres</summary>
  <summary xml:lang="nl">Speel internationaal, Turks en ander dammen</summary>
  <summary xml:lang="pt">Jogue damas internacionais, brasileiras, turcas e outras</summary>
  <summary xml:lang="ru">Играйте в международные, русские, турецкие и другие шашки</summary>
  <summary xml:lang="tr">Türk daması, uluslararası dama ve başka dama türlerini oynayın</summary>
  <developer_name>The Dama authors</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Dama plays Turkish draughts, International draughts and many other variants, each with its
      rules explained in diagrams. Play a friend, or the computer at levels from easy to master.
    </p>
    <p xml:lang="fr">
      Dama joue aux dames internationales, aux dames turques et à bien d’autres jeux, dont les
      règles sont expliquées en diagrammes. Affrontez un ami, ou l’ordinateur, de facile à maître.
    </p>
    <p xml:lang="nl">
      Dama speelt internationaal dammen, Turks dammen en veel andere spelsoorten, elk met de regels
      uitgelegd in diagrammen. Speel tegen een vriend, of tegen de computer, van makkelijk tot meester.
    </p>
    <p xml:lang="pt">
      O Dama joga damas internacionais, turcas e muitas outras modalidades, cada uma com as regras
      explicadas em diagramas. Jogue com um amigo, ou contra o computador, do fácil ao mestre.
    </p>
    <p xml:lang="ru">
      Dama играет в международные, турецкие и многие другие шашки и объясняет их правила на
      диаграммах. Играйте с другом или с компьютером, от лёгкого уровня до мастера.
    </p>
    <p xml:lang="tr">
      Dama; Türk damasını, uluslararası damayı ve kuralları diyagramlarla anlatılan pek çok türü
      oynar. Bir arkadaşınızla ya da kolaydan ustaya kadar bilgisayarla oynayın.
    </p>
    <ul>
      <li>Take hints, take moves back, and play with or without a clock</li>
      <li>Resume any game, since each is saved as you play</li>
      <li>Open PDN files, analyse positions, and have a game reviewed for mistakes</li>
      <li>Describe a variant or a level of your own in a few lines of Lua</li>
    </ul>
  </description>
  <launchable type="desktop-id">dama.desktop</launchable>
  <provides>
    <binary>dama</binary>
    <mediatype>application/x-draughts-pdn</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
