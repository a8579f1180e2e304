#include "emulator/link.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

typedef struct {
    uint32_t kind, size;
} Header;

// If the other end has gone, the next receive says so.
void link_flush(Link *link) {
    link->sending++;
    for (size_t sent = 0; sent < link->unsent;) {
        ssize_t count = TEMP_FAILURE_RETRY(
            send(link->socket, link->output + sent, link->unsent - sent, MSG_NOSIGNAL));
        sent = count > 0 ? sent + count : link->unsent;
    }
    link->unsent = 0;
    link->sending--;
}

void link_send(Link *link, LinkKind kind, const void *data, size_t size) {
    Header header = {kind, MIN(size, LINK_MAX_MESSAGE)};
    if (link->unsent + sizeof header + header.size > sizeof link->output) {
        link_flush(link);
    }
    link->sending++;
    memcpy(link->output + link->unsent, &header, sizeof header);
    if (size > 0) {
        memcpy(link->output + link->unsent + sizeof header, data, header.size);
    }
    link->unsent += sizeof header + header.size;
    link->sending--;
}

static LinkResult read_more(Link *link, int milliseconds) {
    link->received -= link->taken;
    memmove(link->input, link->input + link->taken, link->received);
    link->taken = 0;
    struct pollfd wanted = {.fd = link->socket, .events = POLLIN};
    if (TEMP_FAILURE_RETRY(poll(&wanted, 1, milliseconds)) == 0) {
        return LINK_TIMED_OUT;
    }
    ssize_t count = TEMP_FAILURE_RETRY(
        read(link->socket, link->input + link->received, sizeof link->input - link->received));
    link->received += MAX(count, 0);
    return count > 0 ? LINK_RECEIVED : LINK_CLOSED;
}

LinkResult link_receive(Link *link, LinkMessage *message, int milliseconds) {
    LinkResult result = LINK_RECEIVED;
    for (; result == LINK_RECEIVED; result = read_more(link, milliseconds)) {
        size_t waiting = link->received - link->taken;
        Header header = {0};
        memcpy(&header, link->input + link->taken, waiting >= sizeof header ? sizeof header : 0);
        if (header.size > LINK_MAX_MESSAGE) { // the game has written over the machine's memory
            return LINK_CLOSED;
        }
        if (waiting >= sizeof header + header.size) {
            message->kind = header.kind;
            message->size = header.size;
            memcpy(message->text, link->input + link->taken + sizeof header, header.size);
            message->text[header.size] = '\0';
            link->taken += sizeof header + header.size;
            break;
        }
    }
    return result;
}
