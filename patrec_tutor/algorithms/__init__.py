"""The methods: a package a topic, a module a method."""
