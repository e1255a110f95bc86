<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="wayfinder">
  <schema id="org.wayfinder.Wayfinder" path="/org/wayfinder/Wayfinder/">
    <key name="recent-files" type="aay">
      <default>[]</default>
      <summary>The venues opened or saved most recently, newest first</summary>
    </key>
    <key name="publish-folders" type="a(ayay)">
      <default>[]</default>
      <summary>Venue files, each with the folder that it was last published to</summary>
    </key>
    <key name="sign-addresses" type="a(ayay)">
      <default>[]</default>
      <summary>Venue files, each with the address that its last signs had</summary>
    </key>
    <key name="units" type="s">
      <choices>
        <choice value="metric"/>
        <choice value="imperial"/>
      </choices>
      <default>'metric'</default>
      <summary>The units in which lengths are shown</summary>
    </key>
  </schema>
</schemalist>
