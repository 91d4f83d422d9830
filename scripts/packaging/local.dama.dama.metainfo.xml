<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- The form needs a domain. The project has none, and nobody can own this one. -->
  <id>local.dama.dama</id>
  <name>Dama</name>
  <summary>Play Turkish, International and other draughts</summary>
  <summary xml:lang="tr">Türk daması, uluslararası dama ve başka dama türlerini oynayın</summary>
  <developer_name>The Dama authors</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Dama plays Turkish draughts, International draughts and many other variants, each with its
      rules explained in diagrams. Play a friend, or the computer at levels from easy to master.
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
