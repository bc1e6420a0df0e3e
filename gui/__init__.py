"""The interface: Qt widgets that show the model and submit commands to it."""
