/* Runs a command on an arcade on loopback, with libssh2's own choice of algorithms.
 * Usage: client PORT KEY|- COMMAND INPUT. With - for the key, it sends a password. */
#include <arpa/inet.h>
#include <libssh2.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static LIBSSH2_SESSION *session;

static void check(int failed) {
    char *cause;
    if (failed) {
        libssh2_session_last_error(session, &cause, NULL, 0);
        fprintf(stderr, "libssh2: %s\n", cause);
        exit(1);
    }
}

int main(int argc, char **argv) {
    if (argc != 5) return 2;
    const char *key = argv[2], *command = argv[3], *input = argv[4];
    struct sockaddr_in to = {
        .sin_family = AF_INET, .sin_port = htons(atoi(argv[1])), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    int line = socket(AF_INET, SOCK_STREAM, 0);
    if (connect(line, (struct sockaddr *)&to, sizeof to)) return perror("connect"), 1;

    libssh2_init(0);
    session = libssh2_session_init();
    check(libssh2_session_handshake(session, line));
    check(strcmp(key, "-") ? libssh2_userauth_publickey_fromfile(session, "me", NULL, key, "")
                           : libssh2_userauth_password(session, "me", "my-real-password"));
    LIBSSH2_CHANNEL *channel = libssh2_channel_open_session(session);
    check(!channel);
    if (*input) check(libssh2_channel_request_pty(channel, "xterm-256color"));
    check(libssh2_channel_exec(channel, command));

    char output[4096];
    ssize_t length;
    while ((length = libssh2_channel_read(channel, output, sizeof output)) > 0) {
        fwrite(output, 1, length, stdout);
        fflush(stdout);
        // Once the game shows, at a pace that ranks.
        for (; *input; input++) usleep(45000), check(libssh2_channel_write(channel, input, 1) < 0);
    }
    check(length < 0);
    return 0;
}
