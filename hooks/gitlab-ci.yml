# An example for .gitlab-ci.yml. Set ACC_REWRITE_IMAGE to an image that has acc-rewrite and git.
acc-rewrite:
  stage: test
  image: $ACC_REWRITE_IMAGE
  parallel: 2
  variables:
    GIT_DEPTH: "0" # --changed-since needs the merge request's base.
    XDG_CACHE_HOME: $CI_PROJECT_DIR/.cache
  cache:
    key: acc-rewrite-$CI_NODE_INDEX
    paths: [.cache/acc-rewrite]
  script:
    - set -- --exclude /.cache --shard "${CI_NODE_INDEX:-1}/${CI_NODE_TOTAL:-1}"
    # A merge request answers for its own changes, and a branch for everything.
    - if [ -n "${CI_MERGE_REQUEST_DIFF_BASE_SHA:-}" ]; then
      set -- "$@" --changed-since "$CI_MERGE_REQUEST_DIFF_BASE_SHA"; fi
    - acc-rewrite "$@" --format html > acc-rewrite.html || true # The next line sets the status.
    - acc-rewrite "$@"
  artifacts:
    when: always
    paths: [acc-rewrite.html]
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
