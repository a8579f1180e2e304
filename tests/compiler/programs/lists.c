// Linked lists and trees in pools, with pointers to pointers.
#include "show.h"

typedef struct Node {
    int key;
    struct Node *next, *children[2];
} Node;

static Node pool[16];
static Node sentinel = {-1, &sentinel};
static Node *free_list, *head, *root;

static Node *take(int key) {
    Node *node = free_list;
    if (node) {
        free_list = node->next;
        *node = (Node){.key = key};
    }
    return node;
}

static void insert_sorted(Node **link, Node *node) {
    while (*link != NULL && (*link)->key < node->key) {
        link = &(*link)->next;
    }
    node->next = *link;
    *link = node;
}

static void plant(Node **tree, Node *node) {
    if (!*tree) {
        *tree = node;
    } else {
        plant(&(*tree)->children[node->key > (*tree)->key], node);
    }
}

static int depth(const Node *tree) {
    if (tree == (void *)0) {
        return 0;
    }
    int left = depth(tree->children[0]);
    int right = depth(tree->children[1]);
    return 1 + (left > right ? left : right);
}

int main(void) {
    show(pool[3].next == NULL && head == 0 && !pool[0].children[1]);
    for (Node *node = pool + COUNT(pool); node-- != pool;) {
        node->next = free_list;
        free_list = node;
    }
    Node *node;
    for (int i = 0; (node = take(i * 37 % 23)) != NULL; i++) {
        insert_sorted(&head, node);
        plant(&root, node);
    }
    for (Node **link = &head; *link;) {
        if ((*link)->key % 3 == 1) {
            *link = (*link)->next;
        } else {
            link = &(*link)->next;
        }
    }
    for (node = head; node; node = node->next) {
        show(node->key * 100 + (node - pool));
    }
    show(depth(root));
    Node *local = NULL, **handle = &local, ***deep = &handle;
    insert_sorted(*deep, &pool[0]);
    show((**deep == pool) + sentinel.next->next->key);
    show(((void)depth(root), NULL) != local);
    bool found = local;
    show(found);
    return 0;
}
