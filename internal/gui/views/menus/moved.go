package menus

// MenuText is MenuLabel.
const MenuText = MenuLabel
