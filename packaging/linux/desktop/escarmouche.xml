<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-escarmouche">
    <comment>Escarmouche campaign</comment>
    <comment xml:lang="fr">Campagne Escarmouche</comment>
    <icon name="escarmouche"/>
    <glob pattern="*.escarmouche"/>
    <magic priority="80">
      <!-- SQLite's header, then its application_id. -->
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="Escm"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
