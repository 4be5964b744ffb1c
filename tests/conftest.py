import signal


def pytest_configure():
    # A runner in the background ignores Ctrl-C, and would pass that on to the commands that the tests interrupt.
    signal.signal(signal.SIGINT, signal.default_int_handler)
