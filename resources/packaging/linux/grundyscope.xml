<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-grundyscope-study">
    <comment>Grundyscope study</comment>
    <sub-class-of type="application/json"/>
    <icon name="grundyscope"/>
    <glob pattern="*.grundy"/>
  </mime-type>
</mime-info>
