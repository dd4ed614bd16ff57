name: Hardware report
description: The results of tools/hardware-report on your AMD GPU
title: "Hardware report: "
labels: [hardware-report]
body:
  - type: markdown
    attributes:
      value: |
        Run `tools/hardware-report`. It writes `hipintrin-report.json`, which names your GPU, ROCm,
        kernel version and distribution, and no user, host or folder.
  - type: input
    id: gpu
    attributes:
      label: GPU
      placeholder: Radeon RX 7900 XTX
    validations:
      required: true
  - type: textarea
    id: report
    attributes:
      label: Report
      description: Drag hipintrin-report.json in here. If the command wrote none, paste what it printed.
    validations:
      required: true
  - type: textarea
    id: notes
    attributes:
      label: Anything else
      description: A step that did not work at the first try, a desktop that stuttered, or other load on the GPU.
