name: Castle Defense
uuid: 04f6d3bc-94ea-4fa0-96d9-aa5a4791187b
source: Baekjoon Online Judge 17135, retold by castle-defense
license: permission
rights_owner: castle-defense
limits:
  memory: 512
