"""The server behind the browser's table. `app.create_app` is the way in."""
