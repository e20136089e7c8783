<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.grundyscope.Grundyscope</id>
  <name>Grundyscope</name>
  <summary>Explore the Grundy values of restricted Nim</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      In restricted Nim, a move takes between min(n) and max(n) counters from a heap of n. Type a rule or edit its
      table, and Grundyscope plots the Grundy values, finds their fractal structure, and plays the game. Each finding
      says whether it is proved or only observed.
    </p>
    <p>It also knows take sets, Fibonacci Nim, octal games, games on two heaps and Grundy functions of graphs.</p>
  </description>
  <launchable type="desktop-id">grundyscope.desktop</launchable>
  <provides>
    <binary>grundyscope</binary>
    <mediatype>application/x-grundyscope-study</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.3.0" date="2027-01-01"/>
    <release version="0.2.0" date="2026-12-31"/>
  </releases>
</component>
